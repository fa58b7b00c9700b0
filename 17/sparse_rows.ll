declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x i32> @llvm.masked.load.v8i32.p0(ptr, i32, <8 x i1>, <8 x i32>)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v94 = alloca i1
  %v107 = alloca i64
  store i64 0, ptr %v107
  %v119 = alloca [10 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v3, i64 152
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v35 to ptr
  %v37 = getelementptr i8, ptr %v3, i64 144
  %v38 = load i64, ptr %v37
  %v39 = add i64 %a0, 144
  %v40 = inttoptr i64 %v39 to ptr
  %v41 = getelementptr i8, ptr %v40, i64 16
  %v42 = load i64, ptr %v41
  %v43 = getelementptr i8, ptr %v40, i64 24
  %v44 = load i64, ptr %v43
  %v45 = inttoptr i64 %v42 to ptr
  %v46 = load i64, ptr %v45
  %v47 = inttoptr i64 %v44 to ptr
  %v48 = load i64, ptr %v47
  %v49 = getelementptr i8, ptr %v3, i64 184
  %v50 = load i64, ptr %v49
  %v51 = inttoptr i64 %v50 to ptr
  %v52 = getelementptr i8, ptr %v3, i64 176
  %v53 = load i64, ptr %v52
  %v54 = add i64 %a0, 176
  %v55 = inttoptr i64 %v54 to ptr
  %v56 = getelementptr i8, ptr %v55, i64 16
  %v57 = load i64, ptr %v56
  %v58 = getelementptr i8, ptr %v55, i64 24
  %v59 = load i64, ptr %v58
  %v60 = inttoptr i64 %v57 to ptr
  %v61 = load i64, ptr %v60
  %v62 = inttoptr i64 %v59 to ptr
  %v63 = load i64, ptr %v62
  %v64 = icmp eq i64 %v16, 251
  %v65 = and i1 true, %v64
  %v66 = icmp eq i64 %v18, 4
  %v67 = icmp slt i64 251, 2
  %v68 = or i1 %v66, %v67
  %v69 = icmp eq i64 251, 0
  %v70 = or i1 %v68, %v69
  %v71 = and i1 %v65, %v70
  %v72 = icmp eq i64 %v31, 1959
  %v73 = and i1 %v71, %v72
  %v74 = icmp eq i64 %v33, 4
  %v75 = icmp slt i64 1959, 2
  %v76 = or i1 %v74, %v75
  %v77 = icmp eq i64 1959, 0
  %v78 = or i1 %v76, %v77
  %v79 = and i1 %v73, %v78
  %v80 = icmp eq i64 %v46, 1959
  %v81 = and i1 %v79, %v80
  %v82 = icmp eq i64 %v48, 8
  %v83 = or i1 %v82, %v75
  %v84 = or i1 %v83, %v77
  %v85 = and i1 %v81, %v84
  %v86 = icmp eq i64 %v61, 250
  %v87 = and i1 %v85, %v86
  %v88 = icmp eq i64 %v63, 8
  %v89 = icmp slt i64 250, 2
  %v90 = or i1 %v88, %v89
  %v91 = icmp eq i64 250, 0
  %v92 = or i1 %v90, %v91
  %v93 = and i1 %v87, %v92
  store i1 %v93, ptr %v94
  %v95 = load i1, ptr %v94
  %v96 = xor i1 %v95, -1
  br i1 %v96, label %b97, label %b98, !prof !0
b97:
  ret i64 -1
b99:
  br label %b98
b98:
  %v100 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 250)
  %v101 = extractvalue {i64, i1} %v100, 0
  %v102 = extractvalue {i64, i1} %v100, 1
  %v103 = xor i1 %v102, -1
  %v104 = icmp sge i64 250, 0
  %v105 = and i1 %v103, %v104
  %v106 = and i1 true, %v105
  %v108 = select i1 %v106, i64 %v101, i64 -1
  %v109 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v107, i64 %v108, ptr null)
  %v110 = icmp eq i64 %v109, 0
  br i1 %v110, label %b111, label %b112, !prof !0
b111:
  %v113 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v113, label %b114, label %b115
b114:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b115
b115:
  store i64 -3, ptr %v0
  br label %b2
b116:
  br label %b112
b112:
  %v117 = inttoptr i64 %v109 to ptr
  %v118 = getelementptr i8, ptr %v117, i64 64
  store ptr %v6, ptr %v119
  %v120 = getelementptr i8, ptr %v119, i64 8
  store i64 %v8, ptr %v120
  %v121 = getelementptr i8, ptr %v119, i64 16
  store ptr %v21, ptr %v121
  %v122 = getelementptr i8, ptr %v119, i64 24
  store i64 %v23, ptr %v122
  %v123 = getelementptr i8, ptr %v119, i64 32
  store ptr %v36, ptr %v123
  %v124 = getelementptr i8, ptr %v119, i64 40
  store i64 %v38, ptr %v124
  %v125 = getelementptr i8, ptr %v119, i64 48
  store ptr %v51, ptr %v125
  %v126 = getelementptr i8, ptr %v119, i64 56
  store i64 %v53, ptr %v126
  %v127 = getelementptr i8, ptr %v119, i64 64
  store ptr %v118, ptr %v127
  %v128 = getelementptr i8, ptr %v119, i64 72
  store i64 %v109, ptr %v128
  %v129 = ptrtoint ptr %v119 to i64
  %v130 = icmp sgt i64 250, 0
  br i1 %v130, label %b131, label %b132
b131:
  %v133 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line52 to i64), i64 %v129, i64 %a0, i64 250, i64 772750, i64 1)
  %v134 = icmp ne i64 %v133, 0
  br i1 %v134, label %b135, label %b136, !prof !0
b135:
  store i64 %v133, ptr %v0
  br label %b2
b137:
  br label %b136
b136:
  br label %b132
b132:
  call void @thalweg_retain(i64 %v109)
  %v138 = getelementptr i8, ptr %v3, i64 208
  store i64 %v109, ptr %v138
  %v139 = getelementptr i8, ptr %v3, i64 216
  store ptr %v118, ptr %v139
  %v140 = getelementptr i8, ptr %v3, i64 224
  store i64 250, ptr %v140
  %v141 = getelementptr i8, ptr %v3, i64 232
  store i64 8, ptr %v141
  store i64 0, ptr %v0
  br label %b2
b142:
  br label %b2
b2:
  %v143 = load i64, ptr %v107
  %v144 = icmp ne i64 %v143, 0
  br i1 %v144, label %b145, label %b146
b145:
  call void @thalweg_release(i64 %v143)
  br label %b146
b146:
  %v147 = load i64, ptr %v0
  ret i64 %v147
b148:
  unreachable
}
define internal i64 @task1_line52(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v95 = alloca <8 x double>
  %v96 = alloca <8 x double>
  %v97 = alloca <8 x double>
  %v98 = alloca <8 x double>
  %v100 = alloca i64
  %v118 = alloca <8 x i64>
  %v214 = alloca <8 x double>
  %v215 = alloca <8 x double>
  %v216 = alloca <8 x double>
  %v217 = alloca <8 x double>
  %v218 = alloca i64
  %v242 = alloca <8 x i64>
  %v286 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v157 = inttoptr i64 %a1 to ptr
  %v158 = getelementptr i8, ptr %v157, i64 208
  %v159 = getelementptr i8, ptr %v157, i64 216
  %v228 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v287 = insertelement <1 x ptr> poison, ptr %v286, i32 0
  %v288 = shufflevector <1 x ptr> %v287, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v32 = load i64, ptr %v1
  %v33 = sub i64 %v32, 3089
  store i64 %v33, ptr %v1
  %v34 = load i64, ptr %v1
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37, !prof !0
b36:
  store i64 524288, ptr %v1
  %v38 = call i64 @thalweg_poll(i64 %a1)
  %v39 = icmp slt i64 %v38, 0
  br i1 %v39, label %b40, label %b41
b40:
  %v42 = inttoptr i64 %a1 to ptr
  %v43 = load atomic i64, ptr %v42 seq_cst, align 8
  %v44 = icmp slt i64 %v43, 0
  %v45 = getelementptr i8, ptr %v42, i64 64
  %v46 = load atomic i64, ptr %v45 seq_cst, align 8
  %v47 = icmp sle i64 %v46, %v31
  %v48 = and i1 %v44, %v47
  br i1 %v48, label %b49, label %b50
b49:
  store i64 %v38, ptr %v0
  br label %b2
b51:
  br label %b50
b50:
  br label %b41
b41:
  br label %b37
b37:
  %v52 = mul i64 %v28, 4
  %v53 = getelementptr i8, ptr %v4, i64 %v52
  %v54 = load i32, ptr %v53, align 1
  %v55 = getelementptr i8, ptr %v53, i64 4
  %v56 = load i32, ptr %v55, align 1
  %v57 = sext i32 %v54 to i64
  %v58 = icmp slt i64 %v57, 0
  %v59 = add i64 %v57, 1959
  %v60 = select i1 %v58, i64 %v59, i64 %v57
  %v61 = sext i32 %v56 to i64
  %v62 = icmp slt i64 %v61, 0
  %v63 = add i64 %v61, 1959
  %v64 = select i1 %v62, i64 %v63, i64 %v61
  %v65 = load i64, ptr %v1
  %v66 = call i64 @llvm.smax.i64(i64 0, i64 %v60)
  %v67 = call i64 @llvm.smin.i64(i64 1959, i64 %v66)
  %v68 = mul i64 %v67, -1
  %v69 = call i64 @llvm.smax.i64(i64 0, i64 %v64)
  %v70 = call i64 @llvm.smin.i64(i64 1959, i64 %v69)
  %v71 = add i64 %v68, %v70
  %v72 = call i64 @llvm.smax.i64(i64 0, i64 %v71)
  %v73 = ashr i64 %v72, 3
  %v74 = mul i64 %v73, 21
  %v75 = call i64 @llvm.smax.i64(i64 0, i64 %v74)
  %v76 = sub i64 %v65, %v75
  store i64 %v76, ptr %v1
  %v77 = load i64, ptr %v1
  %v78 = icmp slt i64 %v77, 0
  br i1 %v78, label %b79, label %b80, !prof !0
b79:
  store i64 524288, ptr %v1
  %v81 = call i64 @thalweg_poll(i64 %a1)
  %v82 = icmp slt i64 %v81, 0
  br i1 %v82, label %b83, label %b84
b83:
  %v85 = inttoptr i64 %a1 to ptr
  %v86 = load atomic i64, ptr %v85 seq_cst, align 8
  %v87 = icmp slt i64 %v86, 0
  %v88 = getelementptr i8, ptr %v85, i64 64
  %v89 = load atomic i64, ptr %v88 seq_cst, align 8
  %v90 = icmp sle i64 %v89, %v31
  %v91 = and i1 %v87, %v90
  br i1 %v91, label %b92, label %b93
b92:
  store i64 %v81, ptr %v0
  br label %b2
b94:
  br label %b93
b93:
  br label %b84
b84:
  br label %b80
b80:
  store <8 x double> splat (double 0x0000000000000000), ptr %v95
  store <8 x double> splat (double 0x0000000000000000), ptr %v96
  store <8 x double> splat (double 0x0000000000000000), ptr %v97
  store <8 x double> splat (double 0x0000000000000000), ptr %v98
  %v99 = mul i64 %v73, 8
  store i64 0, ptr %v100
  %v110 = mul i64 %v67, 4
  %v112 = getelementptr i8, ptr %v8, i64 %v110
  %v203 = mul i64 %v67, 8
  %v205 = getelementptr i8, ptr %v12, i64 %v203
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, %v99
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = load <8 x double>, ptr %v95
  %v107 = load <8 x double>, ptr %v96
  %v108 = load <8 x double>, ptr %v97
  %v109 = load <8 x double>, ptr %v98
  %v111 = mul i64 %v103, 4
  %v113 = getelementptr i8, ptr %v112, i64 %v111
  %v114 = load <8 x i32>, ptr %v113, align 1
  %v115 = sext <8 x i32> %v114 to <8 x i64>
  %v116 = icmp ult <8 x i64> %v115, splat (i64 250)
  %v119 = xor <8 x i1> %v116, splat (i1 -1)
  %v120 = bitcast <8 x i1> %v119 to i8
  %v121 = icmp ne i8 %v120, 0
  %v122 = xor i1 %v121, -1
  br i1 %v122, label %b123, label %b124, !prof !1
b123:
  store <8 x i64> %v115, ptr %v118
  br label %b117
b125:
  br label %b124
b124:
  %v126 = icmp slt <8 x i64> %v115, splat (i64 0)
  %v127 = add <8 x i64> %v115, splat (i64 250)
  %v128 = select <8 x i1> %v126, <8 x i64> %v127, <8 x i64> %v115
  %v129 = icmp sge <8 x i64> %v128, splat (i64 0)
  %v130 = icmp slt <8 x i64> %v128, splat (i64 250)
  %v131 = and <8 x i1> %v129, %v130
  %v132 = xor <8 x i1> %v131, splat (i1 -1)
  %v134 = bitcast <8 x i1> %v132 to i8
  %v135 = icmp ne i8 %v134, 0
  br i1 %v135, label %b136, label %b137
b136:
  %v138 = call i1 @thalweg_claim(i64 %a1, i64 %v31)
  br i1 %v138, label %b139, label %b140
b139:
  %v141 = shufflevector <8 x i1> %v132, <8 x i1> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v142 = shufflevector <8 x i1> %v132, <8 x i1> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v143 = or <4 x i1> %v141, %v142
  %v144 = shufflevector <4 x i1> %v143, <4 x i1> poison, <2 x i32> <i32 0, i32 2>
  %v145 = shufflevector <4 x i1> %v143, <4 x i1> poison, <2 x i32> <i32 1, i32 3>
  %v146 = or <2 x i1> %v144, %v145
  %v147 = extractelement <2 x i1> %v146, i32 0
  %v148 = shufflevector <8 x i64> %v115, <8 x i64> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v149 = shufflevector <8 x i64> %v115, <8 x i64> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v150 = select <4 x i1> %v141, <4 x i64> %v148, <4 x i64> %v149
  %v151 = shufflevector <4 x i64> %v150, <4 x i64> poison, <2 x i32> <i32 0, i32 2>
  %v152 = shufflevector <4 x i64> %v150, <4 x i64> poison, <2 x i32> <i32 1, i32 3>
  %v153 = select <2 x i1> %v144, <2 x i64> %v151, <2 x i64> %v152
  %v154 = extractelement <2 x i64> %v153, i32 0
  %v155 = extractelement <2 x i64> %v153, i32 1
  %v156 = select i1 %v147, i64 %v154, i64 %v155
  store i64 %v156, ptr %v158
  store i64 250, ptr %v159
  store atomic i64 -5, ptr %v157 release, align 8
  br label %b140
b140:
  store i64 -5, ptr %v0
  br label %b2
b160:
  br label %b133
b161:
  br label %b137
b137:
  br label %b133
b133:
  store <8 x i64> %v128, ptr %v118
  br label %b117
b117:
  %v162 = load <8 x i64>, ptr %v118
  %v163 = extractelement <8 x i64> %v162, i32 0
  %v164 = mul i64 %v163, 8
  %v165 = getelementptr i8, ptr %v16, i64 %v164
  %v166 = extractelement <8 x i64> %v162, i32 1
  %v167 = mul i64 %v166, 8
  %v168 = getelementptr i8, ptr %v16, i64 %v167
  %v169 = extractelement <8 x i64> %v162, i32 2
  %v170 = mul i64 %v169, 8
  %v171 = getelementptr i8, ptr %v16, i64 %v170
  %v172 = extractelement <8 x i64> %v162, i32 3
  %v173 = mul i64 %v172, 8
  %v174 = getelementptr i8, ptr %v16, i64 %v173
  %v175 = extractelement <8 x i64> %v162, i32 4
  %v176 = mul i64 %v175, 8
  %v177 = getelementptr i8, ptr %v16, i64 %v176
  %v178 = extractelement <8 x i64> %v162, i32 5
  %v179 = mul i64 %v178, 8
  %v180 = getelementptr i8, ptr %v16, i64 %v179
  %v181 = extractelement <8 x i64> %v162, i32 6
  %v182 = mul i64 %v181, 8
  %v183 = getelementptr i8, ptr %v16, i64 %v182
  %v184 = extractelement <8 x i64> %v162, i32 7
  %v185 = mul i64 %v184, 8
  %v186 = getelementptr i8, ptr %v16, i64 %v185
  %v187 = load double, ptr %v165, align 1
  %v188 = load double, ptr %v168, align 1
  %v189 = load double, ptr %v171, align 1
  %v190 = load double, ptr %v174, align 1
  %v191 = load double, ptr %v177, align 1
  %v192 = load double, ptr %v180, align 1
  %v193 = load double, ptr %v183, align 1
  %v194 = load double, ptr %v186, align 1
  %v195 = insertelement <8 x double> poison, double %v187, i32 0
  %v196 = insertelement <8 x double> %v195, double %v188, i32 1
  %v197 = insertelement <8 x double> %v196, double %v189, i32 2
  %v198 = insertelement <8 x double> %v197, double %v190, i32 3
  %v199 = insertelement <8 x double> %v198, double %v191, i32 4
  %v200 = insertelement <8 x double> %v199, double %v192, i32 5
  %v201 = insertelement <8 x double> %v200, double %v193, i32 6
  %v202 = insertelement <8 x double> %v201, double %v194, i32 7
  %v204 = mul i64 %v103, 8
  %v206 = getelementptr i8, ptr %v205, i64 %v204
  %v207 = load <8 x double>, ptr %v206, align 1
  store <8 x double> %v107, ptr %v95
  store <8 x double> %v108, ptr %v96
  store <8 x double> %v109, ptr %v97
  %v208 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v207, <8 x double> %v202, <8 x double> %v106)
  store <8 x double> %v208, ptr %v98
  %v209 = add nsw i64 %v103, 8
  store i64 %v209, ptr %v100
  br label %b101
b102:
  %v210 = load <8 x double>, ptr %v95
  %v211 = load <8 x double>, ptr %v96
  %v212 = load <8 x double>, ptr %v97
  %v213 = load <8 x double>, ptr %v98
  store <8 x double> %v210, ptr %v214
  store <8 x double> %v211, ptr %v215
  store <8 x double> %v212, ptr %v216
  store <8 x double> %v213, ptr %v217
  store i64 %v99, ptr %v218
  br label %b219
b219:
  %v221 = load i64, ptr %v218
  %v222 = icmp sge i64 %v221, %v72
  br i1 %v222, label %b220, label %b223
b223:
  %v224 = load <8 x double>, ptr %v214
  %v225 = load <8 x double>, ptr %v215
  %v226 = load <8 x double>, ptr %v216
  %v227 = load <8 x double>, ptr %v217
  %v229 = mul i64 %v221, -1
  %v230 = add i64 %v72, %v229
  %v231 = call i64 @llvm.smin.i64(i64 8, i64 %v230)
  %v232 = trunc i64 %v231 to i32
  %v233 = insertelement <1 x i32> poison, i32 %v232, i32 0
  %v234 = shufflevector <1 x i32> %v233, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v235 = icmp slt <8 x i32> %v228, %v234
  %v236 = mul i64 %v221, 4
  %v237 = getelementptr i8, ptr %v112, i64 %v236
  %v238 = call <8 x i32> @llvm.masked.load.v8i32.p0(ptr %v237, i32 1, <8 x i1> %v235, <8 x i32> zeroinitializer)
  %v239 = sext <8 x i32> %v238 to <8 x i64>
  %v240 = icmp ult <8 x i64> %v239, splat (i64 250)
  %v243 = xor <8 x i1> %v240, splat (i1 -1)
  %v244 = and <8 x i1> %v235, %v243
  %v245 = bitcast <8 x i1> %v244 to i8
  %v246 = icmp ne i8 %v245, 0
  %v247 = xor i1 %v246, -1
  br i1 %v247, label %b248, label %b249, !prof !1
b248:
  store <8 x i64> %v239, ptr %v242
  br label %b241
b250:
  br label %b249
b249:
  %v251 = icmp slt <8 x i64> %v239, splat (i64 0)
  %v252 = add <8 x i64> %v239, splat (i64 250)
  %v253 = select <8 x i1> %v251, <8 x i64> %v252, <8 x i64> %v239
  %v254 = icmp sge <8 x i64> %v253, splat (i64 0)
  %v255 = icmp slt <8 x i64> %v253, splat (i64 250)
  %v256 = and <8 x i1> %v254, %v255
  %v257 = xor <8 x i1> %v256, splat (i1 -1)
  %v258 = and <8 x i1> %v235, %v257
  %v260 = bitcast <8 x i1> %v258 to i8
  %v261 = icmp ne i8 %v260, 0
  br i1 %v261, label %b262, label %b263
b262:
  %v264 = call i1 @thalweg_claim(i64 %a1, i64 %v31)
  br i1 %v264, label %b265, label %b266
b265:
  %v267 = shufflevector <8 x i1> %v258, <8 x i1> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v268 = shufflevector <8 x i1> %v258, <8 x i1> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v269 = or <4 x i1> %v267, %v268
  %v270 = shufflevector <4 x i1> %v269, <4 x i1> poison, <2 x i32> <i32 0, i32 2>
  %v271 = shufflevector <4 x i1> %v269, <4 x i1> poison, <2 x i32> <i32 1, i32 3>
  %v272 = or <2 x i1> %v270, %v271
  %v273 = extractelement <2 x i1> %v272, i32 0
  %v274 = shufflevector <8 x i64> %v239, <8 x i64> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v275 = shufflevector <8 x i64> %v239, <8 x i64> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v276 = select <4 x i1> %v267, <4 x i64> %v274, <4 x i64> %v275
  %v277 = shufflevector <4 x i64> %v276, <4 x i64> poison, <2 x i32> <i32 0, i32 2>
  %v278 = shufflevector <4 x i64> %v276, <4 x i64> poison, <2 x i32> <i32 1, i32 3>
  %v279 = select <2 x i1> %v270, <2 x i64> %v277, <2 x i64> %v278
  %v280 = extractelement <2 x i64> %v279, i32 0
  %v281 = extractelement <2 x i64> %v279, i32 1
  %v282 = select i1 %v273, i64 %v280, i64 %v281
  store i64 %v282, ptr %v158
  store i64 250, ptr %v159
  store atomic i64 -6, ptr %v157 release, align 8
  br label %b266
b266:
  store i64 -6, ptr %v0
  br label %b2
b283:
  br label %b259
b284:
  br label %b263
b263:
  br label %b259
b259:
  store <8 x i64> %v253, ptr %v242
  br label %b241
b241:
  %v285 = load <8 x i64>, ptr %v242
  %v289 = mul <8 x i64> %v285, splat (i64 8)
  %v290 = getelementptr i8, ptr %v16, <8 x i64> %v289
  %v291 = select <8 x i1> %v235, <8 x ptr> %v290, <8 x ptr> %v288
  %v292 = extractelement <8 x ptr> %v291, i32 0
  %v293 = extractelement <8 x ptr> %v291, i32 1
  %v294 = extractelement <8 x ptr> %v291, i32 2
  %v295 = extractelement <8 x ptr> %v291, i32 3
  %v296 = extractelement <8 x ptr> %v291, i32 4
  %v297 = extractelement <8 x ptr> %v291, i32 5
  %v298 = extractelement <8 x ptr> %v291, i32 6
  %v299 = extractelement <8 x ptr> %v291, i32 7
  %v300 = load double, ptr %v292, align 1
  %v301 = load double, ptr %v293, align 1
  %v302 = load double, ptr %v294, align 1
  %v303 = load double, ptr %v295, align 1
  %v304 = load double, ptr %v296, align 1
  %v305 = load double, ptr %v297, align 1
  %v306 = load double, ptr %v298, align 1
  %v307 = load double, ptr %v299, align 1
  %v308 = insertelement <8 x double> poison, double %v300, i32 0
  %v309 = insertelement <8 x double> %v308, double %v301, i32 1
  %v310 = insertelement <8 x double> %v309, double %v302, i32 2
  %v311 = insertelement <8 x double> %v310, double %v303, i32 3
  %v312 = insertelement <8 x double> %v311, double %v304, i32 4
  %v313 = insertelement <8 x double> %v312, double %v305, i32 5
  %v314 = insertelement <8 x double> %v313, double %v306, i32 6
  %v315 = insertelement <8 x double> %v314, double %v307, i32 7
  %v316 = mul i64 %v221, 8
  %v317 = getelementptr i8, ptr %v205, i64 %v316
  %v318 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v317, i32 1, <8 x i1> %v235, <8 x double> zeroinitializer)
  store <8 x double> %v225, ptr %v214
  store <8 x double> %v226, ptr %v215
  store <8 x double> %v227, ptr %v216
  %v319 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v318, <8 x double> %v315, <8 x double> %v224)
  %v320 = select <8 x i1> %v235, <8 x double> %v319, <8 x double> %v224
  store <8 x double> %v320, ptr %v217
  %v321 = add nsw i64 %v221, 8
  store i64 %v321, ptr %v218
  br label %b219
b220:
  %v322 = load <8 x double>, ptr %v214
  %v323 = load <8 x double>, ptr %v215
  %v324 = load <8 x double>, ptr %v216
  %v325 = load <8 x double>, ptr %v217
  %v326 = fadd <8 x double> %v322, %v324
  %v327 = fadd <8 x double> %v323, %v325
  %v328 = fadd <8 x double> %v326, %v327
  %v329 = shufflevector <8 x double> %v328, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v330 = fadd <8 x double> %v328, %v329
  %v331 = shufflevector <8 x double> %v330, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v332 = fadd <8 x double> %v330, %v331
  %v333 = shufflevector <8 x double> %v332, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v334 = fadd <8 x double> %v332, %v333
  %v335 = extractelement <8 x double> %v334, i32 0
  %v336 = mul i64 %v28, 8
  %v337 = getelementptr i8, ptr %v20, i64 %v336
  store double %v335, ptr %v337, align 1
  %v338 = add nsw i64 %v28, 1
  store i64 %v338, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v339 = load i64, ptr %v0
  ret i64 %v339
b340:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
