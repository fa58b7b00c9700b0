declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.ctpop.i64(i64)
declare <8 x i64> @llvm.masked.load.v8i64.p0(ptr, i32, <8 x i1>, <8 x i64>)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare double @llvm.sqrt.f64(double)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v48 = alloca i1
  %v61 = alloca i64
  store i64 0, ptr %v61
  %v73 = alloca i64
  store i64 0, ptr %v73
  %v84 = alloca [8 x i64], align 64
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
  %v34 = icmp eq i64 %v16, 4000
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 8
  %v37 = icmp slt i64 4000, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 4000, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 4000
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 8
  %v45 = or i1 %v44, %v37
  %v46 = or i1 %v45, %v39
  %v47 = and i1 %v43, %v46
  store i1 %v47, ptr %v48
  %v49 = load i1, ptr %v48
  %v50 = xor i1 %v49, -1
  br i1 %v50, label %b51, label %b52, !prof !0
b51:
  ret i64 -1
b53:
  br label %b52
b52:
  %v54 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 12)
  %v55 = extractvalue {i64, i1} %v54, 0
  %v56 = extractvalue {i64, i1} %v54, 1
  %v57 = xor i1 %v56, -1
  %v58 = icmp sge i64 12, 0
  %v59 = and i1 %v57, %v58
  %v60 = and i1 true, %v59
  %v62 = select i1 %v60, i64 %v55, i64 -1
  %v63 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v61, i64 %v62, ptr null)
  %v64 = icmp eq i64 %v63, 0
  br i1 %v64, label %b65, label %b66, !prof !0
b65:
  %v67 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v67, label %b68, label %b69
b68:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b69
b69:
  store i64 -3, ptr %v0
  br label %b2
b70:
  br label %b66
b66:
  %v71 = inttoptr i64 %v63 to ptr
  %v72 = getelementptr i8, ptr %v71, i64 64
  %v74 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v73, i64 %v62, ptr null)
  %v75 = icmp eq i64 %v74, 0
  br i1 %v75, label %b76, label %b77, !prof !0
b76:
  %v78 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v78, label %b79, label %b80
b79:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b80
b80:
  store i64 -3, ptr %v0
  br label %b2
b81:
  br label %b77
b77:
  %v82 = inttoptr i64 %v74 to ptr
  %v83 = getelementptr i8, ptr %v82, i64 64
  store ptr %v6, ptr %v84
  %v85 = getelementptr i8, ptr %v84, i64 8
  store i64 %v8, ptr %v85
  %v86 = getelementptr i8, ptr %v84, i64 16
  store ptr %v21, ptr %v86
  %v87 = getelementptr i8, ptr %v84, i64 24
  store i64 %v23, ptr %v87
  %v88 = getelementptr i8, ptr %v84, i64 32
  store ptr %v72, ptr %v88
  %v89 = getelementptr i8, ptr %v84, i64 40
  store i64 %v63, ptr %v89
  %v90 = getelementptr i8, ptr %v84, i64 48
  store ptr %v83, ptr %v90
  %v91 = getelementptr i8, ptr %v84, i64 56
  store i64 %v74, ptr %v91
  %v92 = ptrtoint ptr %v84 to i64
  %v93 = icmp sgt i64 12, 0
  br i1 %v93, label %b94, label %b95
b94:
  %v96 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line187 to i64), i64 %v92, i64 %a0, i64 12, i64 96576, i64 1)
  %v97 = icmp ne i64 %v96, 0
  br i1 %v97, label %b98, label %b99, !prof !0
b98:
  store i64 %v96, ptr %v0
  br label %b2
b100:
  br label %b99
b99:
  br label %b95
b95:
  call void @thalweg_retain(i64 %v63)
  %v101 = getelementptr i8, ptr %v3, i64 144
  store i64 %v63, ptr %v101
  %v102 = getelementptr i8, ptr %v3, i64 152
  store ptr %v72, ptr %v102
  %v103 = getelementptr i8, ptr %v3, i64 160
  store i64 12, ptr %v103
  %v104 = getelementptr i8, ptr %v3, i64 168
  store i64 8, ptr %v104
  call void @thalweg_retain(i64 %v74)
  %v105 = getelementptr i8, ptr %v3, i64 176
  store i64 %v74, ptr %v105
  %v106 = getelementptr i8, ptr %v3, i64 184
  store ptr %v83, ptr %v106
  %v107 = getelementptr i8, ptr %v3, i64 192
  store i64 12, ptr %v107
  %v108 = getelementptr i8, ptr %v3, i64 200
  store i64 8, ptr %v108
  store i64 0, ptr %v0
  br label %b2
b109:
  br label %b2
b2:
  %v110 = load i64, ptr %v61
  %v111 = icmp ne i64 %v110, 0
  br i1 %v111, label %b112, label %b113
b112:
  call void @thalweg_release(i64 %v110)
  br label %b113
b113:
  %v114 = load i64, ptr %v73
  %v115 = icmp ne i64 %v114, 0
  br i1 %v115, label %b116, label %b117
b116:
  call void @thalweg_release(i64 %v114)
  br label %b117
b117:
  %v118 = load i64, ptr %v0
  ret i64 %v118
b119:
  unreachable
}
define internal i64 @task1_line187(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v48 = alloca [256 x i8], align 64
  %v49 = alloca [256 x i8], align 64
  %v50 = alloca i64
  %v51 = alloca double
  %v52 = alloca double
  %v53 = alloca i64
  %v110 = alloca i64
  %v111 = alloca <8 x double>
  %v112 = alloca <8 x double>
  %v113 = alloca <8 x double>
  %v114 = alloca <8 x double>
  %v115 = alloca <8 x double>
  %v116 = alloca <8 x double>
  %v117 = alloca <8 x double>
  %v118 = alloca <8 x double>
  %v120 = alloca i64
  %v170 = alloca i64
  %v171 = alloca <8 x double>
  %v172 = alloca <8 x double>
  %v173 = alloca <8 x double>
  %v174 = alloca <8 x double>
  %v175 = alloca <8 x double>
  %v176 = alloca <8 x double>
  %v177 = alloca <8 x double>
  %v178 = alloca <8 x double>
  %v181 = alloca i64
  %v220 = alloca i64
  %v221 = alloca <8 x double>
  %v222 = alloca <8 x double>
  %v223 = alloca <8 x double>
  %v224 = alloca <8 x double>
  %v225 = alloca <8 x double>
  %v226 = alloca <8 x double>
  %v227 = alloca <8 x double>
  %v228 = alloca <8 x double>
  %v229 = alloca i64
  %v322 = alloca i64
  %v323 = alloca double
  %v324 = alloca double
  %v327 = alloca <8 x double>
  %v328 = alloca <8 x double>
  %v329 = alloca <8 x double>
  %v330 = alloca <8 x double>
  %v331 = alloca <8 x double>
  %v332 = alloca <8 x double>
  %v333 = alloca <8 x double>
  %v334 = alloca <8 x double>
  %v335 = alloca i64
  %v403 = alloca [256 x i8], align 64
  %v404 = alloca double
  %v405 = alloca i64
  %v460 = alloca <8 x double>
  %v461 = alloca <8 x double>
  %v462 = alloca <8 x double>
  %v463 = alloca <8 x double>
  %v465 = alloca i64
  %v499 = alloca <8 x double>
  %v500 = alloca <8 x double>
  %v501 = alloca <8 x double>
  %v502 = alloca <8 x double>
  %v505 = alloca i64
  %v531 = alloca <8 x double>
  %v532 = alloca <8 x double>
  %v533 = alloca <8 x double>
  %v534 = alloca <8 x double>
  %v535 = alloca i64
  %v594 = alloca double
  %v597 = alloca <8 x double>
  %v598 = alloca <8 x double>
  %v599 = alloca <8 x double>
  %v600 = alloca <8 x double>
  %v601 = alloca i64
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
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v244 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = load i64, ptr %v1
  %v29 = sub i64 %v28, 57
  store i64 %v29, ptr %v1
  %v30 = load i64, ptr %v1
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33, !prof !0
b32:
  store i64 524288, ptr %v1
  %v34 = call i64 @thalweg_poll(i64 %a1)
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37
b36:
  %v38 = inttoptr i64 %a1 to ptr
  %v39 = load atomic i64, ptr %v38 seq_cst, align 8
  %v40 = icmp slt i64 %v39, 0
  %v41 = getelementptr i8, ptr %v38, i64 64
  %v42 = load atomic i64, ptr %v41 seq_cst, align 8
  %v43 = icmp sle i64 %v42, %v27
  %v44 = and i1 %v40, %v43
  br i1 %v44, label %b45, label %b46
b45:
  store i64 %v34, ptr %v0
  br label %b2
b47:
  br label %b46
b46:
  br label %b37
b37:
  br label %b33
b33:
  store i64 0, ptr %v50
  store double 0x0000000000000000, ptr %v51
  store double 0x0000000000000000, ptr %v52
  store i64 0, ptr %v53
  %v140 = insertelement <1 x i64> poison, i64 %v24, i32 0
  %v141 = shufflevector <1 x i64> %v140, <1 x i64> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v201 = shufflevector <1 x i64> %v140, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b54
b54:
  %v56 = load i64, ptr %v53
  %v57 = icmp sge i64 %v56, 2
  br i1 %v57, label %b55, label %b58
b58:
  %v59 = load i64, ptr %v50
  %v60 = load double, ptr %v51
  %v61 = load double, ptr %v52
  %v62 = load i64, ptr %v1
  %v63 = sub i64 %v62, 95
  store i64 %v63, ptr %v1
  %v64 = load i64, ptr %v1
  %v65 = icmp slt i64 %v64, 0
  br i1 %v65, label %b66, label %b67, !prof !0
b66:
  store i64 524288, ptr %v1
  %v68 = call i64 @thalweg_poll(i64 %a1)
  %v69 = icmp slt i64 %v68, 0
  br i1 %v69, label %b70, label %b71
b70:
  %v72 = inttoptr i64 %a1 to ptr
  %v73 = load atomic i64, ptr %v72 seq_cst, align 8
  %v74 = icmp slt i64 %v73, 0
  %v75 = getelementptr i8, ptr %v72, i64 64
  %v76 = load atomic i64, ptr %v75 seq_cst, align 8
  %v77 = icmp sle i64 %v76, %v27
  %v78 = and i1 %v74, %v77
  br i1 %v78, label %b79, label %b80
b79:
  store i64 %v68, ptr %v0
  br label %b2
b81:
  br label %b80
b80:
  br label %b71
b71:
  br label %b67
b67:
  %v82 = load i64, ptr %v1
  %v83 = mul i64 %v56, -2368
  %v84 = mul i64 %v56, 2048
  %v85 = add i64 %v84, 2048
  %v86 = call i64 @llvm.smin.i64(i64 %v85, i64 4000)
  %v87 = ashr i64 %v86, 5
  %v88 = mul i64 %v87, 37
  %v89 = add i64 %v83, %v88
  %v90 = call i64 @llvm.smax.i64(i64 0, i64 %v89)
  %v91 = sub i64 %v82, %v90
  store i64 %v91, ptr %v1
  %v92 = load i64, ptr %v1
  %v93 = icmp slt i64 %v92, 0
  br i1 %v93, label %b94, label %b95, !prof !0
b94:
  store i64 524288, ptr %v1
  %v96 = call i64 @thalweg_poll(i64 %a1)
  %v97 = icmp slt i64 %v96, 0
  br i1 %v97, label %b98, label %b99
b98:
  %v100 = inttoptr i64 %a1 to ptr
  %v101 = load atomic i64, ptr %v100 seq_cst, align 8
  %v102 = icmp slt i64 %v101, 0
  %v103 = getelementptr i8, ptr %v100, i64 64
  %v104 = load atomic i64, ptr %v103 seq_cst, align 8
  %v105 = icmp sle i64 %v104, %v27
  %v106 = and i1 %v102, %v105
  br i1 %v106, label %b107, label %b108
b107:
  store i64 %v96, ptr %v0
  br label %b2
b109:
  br label %b108
b108:
  br label %b99
b99:
  br label %b95
b95:
  store i64 0, ptr %v110
  store <8 x double> splat (double 0x0000000000000000), ptr %v111
  store <8 x double> splat (double 0x0000000000000000), ptr %v112
  store <8 x double> splat (double 0x0000000000000000), ptr %v113
  store <8 x double> splat (double 0x0000000000000000), ptr %v114
  store <8 x double> splat (double 0x0000000000000000), ptr %v115
  store <8 x double> splat (double 0x0000000000000000), ptr %v116
  store <8 x double> splat (double 0x0000000000000000), ptr %v117
  store <8 x double> splat (double 0x0000000000000000), ptr %v118
  %v119 = mul i64 %v87, 32
  store i64 %v84, ptr %v120
  br label %b121
b121:
  %v123 = load i64, ptr %v120
  %v124 = icmp sge i64 %v123, %v119
  br i1 %v124, label %b122, label %b125
b125:
  %v126 = load i64, ptr %v110
  %v127 = load <8 x double>, ptr %v111
  %v128 = load <8 x double>, ptr %v112
  %v129 = load <8 x double>, ptr %v113
  %v130 = load <8 x double>, ptr %v114
  %v131 = load <8 x double>, ptr %v115
  %v132 = load <8 x double>, ptr %v116
  %v133 = load <8 x double>, ptr %v117
  %v134 = load <8 x double>, ptr %v118
  %v135 = mul i64 %v123, 8
  %v136 = getelementptr i8, ptr %v8, i64 %v135
  %v137 = load <32 x i64>, ptr %v136, align 1
  %v138 = getelementptr i8, ptr %v4, i64 %v135
  %v139 = load <32 x double>, ptr %v138, align 1
  %v142 = icmp eq <32 x i64> %v137, %v141
  %v143 = bitcast <32 x i1> %v142 to i32
  %v144 = zext i32 %v143 to i64
  %v145 = call i64 @llvm.ctpop.i64(i64 %v144)
  %v146 = add i64 %v126, %v145
  store i64 %v146, ptr %v110
  %v147 = select <32 x i1> %v142, <32 x double> %v139, <32 x double> splat (double 0x0000000000000000)
  %v148 = shufflevector <32 x double> %v147, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v149 = fadd <8 x double> %v127, %v148
  store <8 x double> %v149, ptr %v111
  %v150 = shufflevector <32 x double> %v147, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v151 = fadd <8 x double> %v128, %v150
  store <8 x double> %v151, ptr %v112
  %v152 = shufflevector <32 x double> %v147, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v153 = fadd <8 x double> %v129, %v152
  store <8 x double> %v153, ptr %v113
  %v154 = shufflevector <32 x double> %v147, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v155 = fadd <8 x double> %v130, %v154
  store <8 x double> %v155, ptr %v114
  %v156 = fadd <8 x double> %v131, %v148
  store <8 x double> %v156, ptr %v115
  %v157 = fadd <8 x double> %v132, %v150
  store <8 x double> %v157, ptr %v116
  %v158 = fadd <8 x double> %v133, %v152
  store <8 x double> %v158, ptr %v117
  %v159 = fadd <8 x double> %v134, %v154
  store <8 x double> %v159, ptr %v118
  %v160 = add nsw i64 %v123, 32
  store i64 %v160, ptr %v120
  br label %b121
b122:
  %v161 = load i64, ptr %v110
  %v162 = load <8 x double>, ptr %v111
  %v163 = load <8 x double>, ptr %v112
  %v164 = load <8 x double>, ptr %v113
  %v165 = load <8 x double>, ptr %v114
  %v166 = load <8 x double>, ptr %v115
  %v167 = load <8 x double>, ptr %v116
  %v168 = load <8 x double>, ptr %v117
  %v169 = load <8 x double>, ptr %v118
  store i64 %v161, ptr %v170
  store <8 x double> %v162, ptr %v171
  store <8 x double> %v163, ptr %v172
  store <8 x double> %v164, ptr %v173
  store <8 x double> %v165, ptr %v174
  store <8 x double> %v166, ptr %v175
  store <8 x double> %v167, ptr %v176
  store <8 x double> %v168, ptr %v177
  store <8 x double> %v169, ptr %v178
  %v179 = ashr i64 %v86, 3
  %v180 = mul i64 %v179, 8
  store i64 %v119, ptr %v181
  br label %b182
b182:
  %v184 = load i64, ptr %v181
  %v185 = icmp sge i64 %v184, %v180
  br i1 %v185, label %b183, label %b186
b186:
  %v187 = load i64, ptr %v170
  %v188 = load <8 x double>, ptr %v171
  %v189 = load <8 x double>, ptr %v172
  %v190 = load <8 x double>, ptr %v173
  %v191 = load <8 x double>, ptr %v174
  %v192 = load <8 x double>, ptr %v175
  %v193 = load <8 x double>, ptr %v176
  %v194 = load <8 x double>, ptr %v177
  %v195 = load <8 x double>, ptr %v178
  %v196 = mul i64 %v184, 8
  %v197 = getelementptr i8, ptr %v8, i64 %v196
  %v198 = load <8 x i64>, ptr %v197, align 1
  %v199 = getelementptr i8, ptr %v4, i64 %v196
  %v200 = load <8 x double>, ptr %v199, align 1
  %v202 = icmp eq <8 x i64> %v198, %v201
  %v203 = bitcast <8 x i1> %v202 to i8
  %v204 = zext i8 %v203 to i64
  %v205 = call i64 @llvm.ctpop.i64(i64 %v204)
  %v206 = add i64 %v187, %v205
  store i64 %v206, ptr %v170
  store <8 x double> %v189, ptr %v171
  store <8 x double> %v190, ptr %v172
  store <8 x double> %v191, ptr %v173
  %v207 = select <8 x i1> %v202, <8 x double> %v200, <8 x double> splat (double 0x0000000000000000)
  %v208 = fadd <8 x double> %v188, %v207
  store <8 x double> %v208, ptr %v174
  store <8 x double> %v193, ptr %v175
  store <8 x double> %v194, ptr %v176
  store <8 x double> %v195, ptr %v177
  %v209 = fadd <8 x double> %v192, %v207
  store <8 x double> %v209, ptr %v178
  %v210 = add nsw i64 %v184, 8
  store i64 %v210, ptr %v181
  br label %b182
b183:
  %v211 = load i64, ptr %v170
  %v212 = load <8 x double>, ptr %v171
  %v213 = load <8 x double>, ptr %v172
  %v214 = load <8 x double>, ptr %v173
  %v215 = load <8 x double>, ptr %v174
  %v216 = load <8 x double>, ptr %v175
  %v217 = load <8 x double>, ptr %v176
  %v218 = load <8 x double>, ptr %v177
  %v219 = load <8 x double>, ptr %v178
  store i64 %v211, ptr %v220
  store <8 x double> %v212, ptr %v221
  store <8 x double> %v213, ptr %v222
  store <8 x double> %v214, ptr %v223
  store <8 x double> %v215, ptr %v224
  store <8 x double> %v216, ptr %v225
  store <8 x double> %v217, ptr %v226
  store <8 x double> %v218, ptr %v227
  store <8 x double> %v219, ptr %v228
  store i64 %v180, ptr %v229
  br label %b230
b230:
  %v232 = load i64, ptr %v229
  %v233 = icmp sge i64 %v232, %v86
  br i1 %v233, label %b231, label %b234
b234:
  %v235 = load i64, ptr %v220
  %v236 = load <8 x double>, ptr %v221
  %v237 = load <8 x double>, ptr %v222
  %v238 = load <8 x double>, ptr %v223
  %v239 = load <8 x double>, ptr %v224
  %v240 = load <8 x double>, ptr %v225
  %v241 = load <8 x double>, ptr %v226
  %v242 = load <8 x double>, ptr %v227
  %v243 = load <8 x double>, ptr %v228
  %v245 = mul i64 %v232, -1
  %v246 = add i64 %v86, %v245
  %v247 = call i64 @llvm.smin.i64(i64 8, i64 %v246)
  %v248 = trunc i64 %v247 to i32
  %v249 = insertelement <1 x i32> poison, i32 %v248, i32 0
  %v250 = shufflevector <1 x i32> %v249, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v251 = icmp slt <8 x i32> %v244, %v250
  %v252 = mul i64 %v232, 8
  %v253 = getelementptr i8, ptr %v8, i64 %v252
  %v254 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v253, i32 1, <8 x i1> %v251, <8 x i64> zeroinitializer)
  %v255 = getelementptr i8, ptr %v4, i64 %v252
  %v256 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v255, i32 1, <8 x i1> %v251, <8 x double> zeroinitializer)
  %v257 = icmp eq <8 x i64> %v254, %v201
  %v258 = and <8 x i1> %v257, %v251
  %v259 = bitcast <8 x i1> %v258 to i8
  %v260 = zext i8 %v259 to i64
  %v261 = call i64 @llvm.ctpop.i64(i64 %v260)
  %v262 = add i64 %v235, %v261
  store i64 %v262, ptr %v220
  store <8 x double> %v237, ptr %v221
  store <8 x double> %v238, ptr %v222
  store <8 x double> %v239, ptr %v223
  %v263 = select <8 x i1> %v257, <8 x double> %v256, <8 x double> splat (double 0x0000000000000000)
  %v264 = fadd <8 x double> %v236, %v263
  %v265 = select <8 x i1> %v251, <8 x double> %v264, <8 x double> %v236
  store <8 x double> %v265, ptr %v224
  store <8 x double> %v241, ptr %v225
  store <8 x double> %v242, ptr %v226
  store <8 x double> %v243, ptr %v227
  %v266 = fadd <8 x double> %v240, %v263
  %v267 = select <8 x i1> %v251, <8 x double> %v266, <8 x double> %v240
  store <8 x double> %v267, ptr %v228
  %v268 = add nsw i64 %v232, 8
  store i64 %v268, ptr %v229
  br label %b230
b231:
  %v269 = load i64, ptr %v220
  %v270 = load <8 x double>, ptr %v221
  %v271 = load <8 x double>, ptr %v222
  %v272 = load <8 x double>, ptr %v223
  %v273 = load <8 x double>, ptr %v224
  %v274 = load <8 x double>, ptr %v225
  %v275 = load <8 x double>, ptr %v226
  %v276 = load <8 x double>, ptr %v227
  %v277 = load <8 x double>, ptr %v228
  %v278 = fadd <8 x double> %v270, %v272
  %v279 = fadd <8 x double> %v271, %v273
  %v280 = fadd <8 x double> %v278, %v279
  %v281 = shufflevector <8 x double> %v280, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v282 = fadd <8 x double> %v280, %v281
  %v283 = shufflevector <8 x double> %v282, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v284 = fadd <8 x double> %v282, %v283
  %v285 = shufflevector <8 x double> %v284, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v286 = fadd <8 x double> %v284, %v285
  %v287 = extractelement <8 x double> %v286, i32 0
  %v288 = fadd <8 x double> %v274, %v276
  %v289 = fadd <8 x double> %v275, %v277
  %v290 = fadd <8 x double> %v288, %v289
  %v291 = shufflevector <8 x double> %v290, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v292 = fadd <8 x double> %v290, %v291
  %v293 = shufflevector <8 x double> %v292, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v294 = fadd <8 x double> %v292, %v293
  %v295 = shufflevector <8 x double> %v294, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v296 = fadd <8 x double> %v294, %v295
  %v297 = extractelement <8 x double> %v296, i32 0
  br i1 1, label %b299, label %b300
b299:
  %v301 = mul i64 %v56, 8
  %v302 = ashr i64 %v56, 5
  %v303 = mul i64 %v302, -256
  %v304 = getelementptr i8, ptr %v48, i64 %v301
  %v305 = getelementptr i8, ptr %v304, i64 %v303
  %v306 = icmp slt i64 %v56, 32
  %v307 = load double, ptr %v305, align 1
  %v308 = select i1 %v306, double 0x0000000000000000, double %v307
  %v309 = fadd double %v308, %v287
  store double %v309, ptr %v305, align 1
  %v310 = getelementptr i8, ptr %v49, i64 %v301
  %v311 = getelementptr i8, ptr %v310, i64 %v303
  %v312 = load double, ptr %v311, align 1
  %v313 = select i1 %v306, double 0x0000000000000000, double %v312
  %v314 = fadd double %v313, %v297
  store double %v314, ptr %v311, align 1
  br label %b298
b315:
  br label %b300
b300:
  br label %b298
b298:
  %v316 = add i64 %v59, %v269
  store i64 %v316, ptr %v50
  store double %v287, ptr %v51
  store double %v297, ptr %v52
  %v317 = add nsw i64 %v56, 1
  store i64 %v317, ptr %v53
  br label %b54
b55:
  %v318 = load i64, ptr %v50
  %v319 = load double, ptr %v51
  %v320 = load double, ptr %v52
  br i1 1, label %b325, label %b326
b325:
  store <8 x double> splat (double 0x0000000000000000), ptr %v327
  store <8 x double> splat (double 0x0000000000000000), ptr %v328
  store <8 x double> splat (double 0x0000000000000000), ptr %v329
  store <8 x double> splat (double 0x0000000000000000), ptr %v330
  store <8 x double> splat (double 0x0000000000000000), ptr %v331
  store <8 x double> splat (double 0x0000000000000000), ptr %v332
  store <8 x double> splat (double 0x0000000000000000), ptr %v333
  store <8 x double> splat (double 0x0000000000000000), ptr %v334
  store i64 0, ptr %v335
  br label %b336
b336:
  %v338 = load i64, ptr %v335
  %v339 = icmp sge i64 %v338, 2
  br i1 %v339, label %b337, label %b340
b340:
  %v341 = load <8 x double>, ptr %v327
  %v342 = load <8 x double>, ptr %v328
  %v343 = load <8 x double>, ptr %v329
  %v344 = load <8 x double>, ptr %v330
  %v345 = load <8 x double>, ptr %v331
  %v346 = load <8 x double>, ptr %v332
  %v347 = load <8 x double>, ptr %v333
  %v348 = load <8 x double>, ptr %v334
  %v349 = mul i64 %v338, -1
  %v350 = add i64 %v349, 2
  %v351 = call i64 @llvm.smin.i64(i64 %v350, i64 8)
  %v352 = trunc i64 %v351 to i32
  %v353 = insertelement <1 x i32> poison, i32 %v352, i32 0
  %v354 = shufflevector <1 x i32> %v353, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v355 = icmp slt <8 x i32> %v244, %v354
  store <8 x double> %v342, ptr %v327
  store <8 x double> %v343, ptr %v328
  store <8 x double> %v344, ptr %v329
  %v356 = mul i64 %v338, 8
  %v357 = getelementptr i8, ptr %v48, i64 %v356
  %v358 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v357, i32 1, <8 x i1> %v355, <8 x double> zeroinitializer)
  %v359 = fadd <8 x double> %v341, %v358
  %v360 = select <8 x i1> %v355, <8 x double> %v359, <8 x double> %v341
  store <8 x double> %v360, ptr %v330
  store <8 x double> %v346, ptr %v331
  store <8 x double> %v347, ptr %v332
  store <8 x double> %v348, ptr %v333
  %v361 = getelementptr i8, ptr %v49, i64 %v356
  %v362 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v361, i32 1, <8 x i1> %v355, <8 x double> zeroinitializer)
  %v363 = fadd <8 x double> %v345, %v362
  %v364 = select <8 x i1> %v355, <8 x double> %v363, <8 x double> %v345
  store <8 x double> %v364, ptr %v334
  %v365 = add nsw i64 %v338, 8
  store i64 %v365, ptr %v335
  br label %b336
b337:
  %v366 = load <8 x double>, ptr %v327
  %v367 = load <8 x double>, ptr %v328
  %v368 = load <8 x double>, ptr %v329
  %v369 = load <8 x double>, ptr %v330
  %v370 = load <8 x double>, ptr %v331
  %v371 = load <8 x double>, ptr %v332
  %v372 = load <8 x double>, ptr %v333
  %v373 = load <8 x double>, ptr %v334
  %v374 = fadd <8 x double> %v366, %v368
  %v375 = fadd <8 x double> %v367, %v369
  %v376 = fadd <8 x double> %v374, %v375
  %v377 = shufflevector <8 x double> %v376, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v378 = fadd <8 x double> %v376, %v377
  %v379 = shufflevector <8 x double> %v378, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v380 = fadd <8 x double> %v378, %v379
  %v381 = shufflevector <8 x double> %v380, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v382 = fadd <8 x double> %v380, %v381
  %v383 = extractelement <8 x double> %v382, i32 0
  %v384 = fadd <8 x double> %v370, %v372
  %v385 = fadd <8 x double> %v371, %v373
  %v386 = fadd <8 x double> %v384, %v385
  %v387 = shufflevector <8 x double> %v386, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v388 = fadd <8 x double> %v386, %v387
  %v389 = shufflevector <8 x double> %v388, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v390 = fadd <8 x double> %v388, %v389
  %v391 = shufflevector <8 x double> %v390, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v392 = fadd <8 x double> %v390, %v391
  %v393 = extractelement <8 x double> %v392, i32 0
  store i64 %v318, ptr %v322
  store double %v383, ptr %v323
  store double %v393, ptr %v324
  br label %b321
b394:
  br label %b326
b326:
  store i64 %v318, ptr %v322
  store double %v319, ptr %v323
  store double %v320, ptr %v324
  br label %b321
b321:
  %v395 = load i64, ptr %v322
  %v396 = load double, ptr %v323
  %v397 = load double, ptr %v324
  %v398 = mul i64 %v24, 8
  %v399 = getelementptr i8, ptr %v12, i64 %v398
  %v400 = sitofp i64 %v395 to double
  %v401 = fdiv double %v396, %v400
  store double %v401, ptr %v399, align 1
  %v402 = fdiv double %v397, %v400
  store double 0x0000000000000000, ptr %v404
  store i64 0, ptr %v405
  %v481 = insertelement <1 x double> poison, double %v402, i32 0
  %v482 = shufflevector <1 x double> %v481, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v521 = shufflevector <1 x double> %v481, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b406
b406:
  %v408 = load i64, ptr %v405
  %v409 = icmp sge i64 %v408, 2
  br i1 %v409, label %b407, label %b410
b410:
  %v411 = load double, ptr %v404
  %v412 = load i64, ptr %v1
  %v413 = sub i64 %v412, 78
  store i64 %v413, ptr %v1
  %v414 = load i64, ptr %v1
  %v415 = icmp slt i64 %v414, 0
  br i1 %v415, label %b416, label %b417, !prof !0
b416:
  store i64 524288, ptr %v1
  %v418 = call i64 @thalweg_poll(i64 %a1)
  %v419 = icmp slt i64 %v418, 0
  br i1 %v419, label %b420, label %b421
b420:
  %v422 = inttoptr i64 %a1 to ptr
  %v423 = load atomic i64, ptr %v422 seq_cst, align 8
  %v424 = icmp slt i64 %v423, 0
  %v425 = getelementptr i8, ptr %v422, i64 64
  %v426 = load atomic i64, ptr %v425 seq_cst, align 8
  %v427 = icmp sle i64 %v426, %v27
  %v428 = and i1 %v424, %v427
  br i1 %v428, label %b429, label %b430
b429:
  store i64 %v418, ptr %v0
  br label %b2
b431:
  br label %b430
b430:
  br label %b421
b421:
  br label %b417
b417:
  %v432 = load i64, ptr %v1
  %v433 = mul i64 %v408, -1792
  %v434 = mul i64 %v408, 2048
  %v435 = add i64 %v434, 2048
  %v436 = call i64 @llvm.smin.i64(i64 %v435, i64 4000)
  %v437 = ashr i64 %v436, 5
  %v438 = mul i64 %v437, 28
  %v439 = add i64 %v433, %v438
  %v440 = call i64 @llvm.smax.i64(i64 0, i64 %v439)
  %v441 = sub i64 %v432, %v440
  store i64 %v441, ptr %v1
  %v442 = load i64, ptr %v1
  %v443 = icmp slt i64 %v442, 0
  br i1 %v443, label %b444, label %b445, !prof !0
b444:
  store i64 524288, ptr %v1
  %v446 = call i64 @thalweg_poll(i64 %a1)
  %v447 = icmp slt i64 %v446, 0
  br i1 %v447, label %b448, label %b449
b448:
  %v450 = inttoptr i64 %a1 to ptr
  %v451 = load atomic i64, ptr %v450 seq_cst, align 8
  %v452 = icmp slt i64 %v451, 0
  %v453 = getelementptr i8, ptr %v450, i64 64
  %v454 = load atomic i64, ptr %v453 seq_cst, align 8
  %v455 = icmp sle i64 %v454, %v27
  %v456 = and i1 %v452, %v455
  br i1 %v456, label %b457, label %b458
b457:
  store i64 %v446, ptr %v0
  br label %b2
b459:
  br label %b458
b458:
  br label %b449
b449:
  br label %b445
b445:
  store <8 x double> splat (double 0x0000000000000000), ptr %v460
  store <8 x double> splat (double 0x0000000000000000), ptr %v461
  store <8 x double> splat (double 0x0000000000000000), ptr %v462
  store <8 x double> splat (double 0x0000000000000000), ptr %v463
  %v464 = mul i64 %v437, 32
  store i64 %v434, ptr %v465
  br label %b466
b466:
  %v468 = load i64, ptr %v465
  %v469 = icmp sge i64 %v468, %v464
  br i1 %v469, label %b467, label %b470
b470:
  %v471 = load <8 x double>, ptr %v460
  %v472 = load <8 x double>, ptr %v461
  %v473 = load <8 x double>, ptr %v462
  %v474 = load <8 x double>, ptr %v463
  %v475 = mul i64 %v468, 8
  %v476 = getelementptr i8, ptr %v8, i64 %v475
  %v477 = load <32 x i64>, ptr %v476, align 1
  %v478 = getelementptr i8, ptr %v4, i64 %v475
  %v479 = load <32 x double>, ptr %v478, align 1
  %v480 = icmp eq <32 x i64> %v477, %v141
  %v483 = fsub <32 x double> %v479, %v482
  %v484 = fmul <32 x double> %v483, %v483
  %v485 = select <32 x i1> %v480, <32 x double> %v484, <32 x double> splat (double 0x0000000000000000)
  %v486 = shufflevector <32 x double> %v485, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v487 = fadd <8 x double> %v471, %v486
  store <8 x double> %v487, ptr %v460
  %v488 = shufflevector <32 x double> %v485, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v489 = fadd <8 x double> %v472, %v488
  store <8 x double> %v489, ptr %v461
  %v490 = shufflevector <32 x double> %v485, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v491 = fadd <8 x double> %v473, %v490
  store <8 x double> %v491, ptr %v462
  %v492 = shufflevector <32 x double> %v485, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v493 = fadd <8 x double> %v474, %v492
  store <8 x double> %v493, ptr %v463
  %v494 = add nsw i64 %v468, 32
  store i64 %v494, ptr %v465
  br label %b466
b467:
  %v495 = load <8 x double>, ptr %v460
  %v496 = load <8 x double>, ptr %v461
  %v497 = load <8 x double>, ptr %v462
  %v498 = load <8 x double>, ptr %v463
  store <8 x double> %v495, ptr %v499
  store <8 x double> %v496, ptr %v500
  store <8 x double> %v497, ptr %v501
  store <8 x double> %v498, ptr %v502
  %v503 = ashr i64 %v436, 3
  %v504 = mul i64 %v503, 8
  store i64 %v464, ptr %v505
  br label %b506
b506:
  %v508 = load i64, ptr %v505
  %v509 = icmp sge i64 %v508, %v504
  br i1 %v509, label %b507, label %b510
b510:
  %v511 = load <8 x double>, ptr %v499
  %v512 = load <8 x double>, ptr %v500
  %v513 = load <8 x double>, ptr %v501
  %v514 = load <8 x double>, ptr %v502
  %v515 = mul i64 %v508, 8
  %v516 = getelementptr i8, ptr %v8, i64 %v515
  %v517 = load <8 x i64>, ptr %v516, align 1
  %v518 = getelementptr i8, ptr %v4, i64 %v515
  %v519 = load <8 x double>, ptr %v518, align 1
  store <8 x double> %v512, ptr %v499
  store <8 x double> %v513, ptr %v500
  store <8 x double> %v514, ptr %v501
  %v520 = icmp eq <8 x i64> %v517, %v201
  %v522 = fsub <8 x double> %v519, %v521
  %v523 = fmul <8 x double> %v522, %v522
  %v524 = select <8 x i1> %v520, <8 x double> %v523, <8 x double> splat (double 0x0000000000000000)
  %v525 = fadd <8 x double> %v511, %v524
  store <8 x double> %v525, ptr %v502
  %v526 = add nsw i64 %v508, 8
  store i64 %v526, ptr %v505
  br label %b506
b507:
  %v527 = load <8 x double>, ptr %v499
  %v528 = load <8 x double>, ptr %v500
  %v529 = load <8 x double>, ptr %v501
  %v530 = load <8 x double>, ptr %v502
  store <8 x double> %v527, ptr %v531
  store <8 x double> %v528, ptr %v532
  store <8 x double> %v529, ptr %v533
  store <8 x double> %v530, ptr %v534
  store i64 %v504, ptr %v535
  br label %b536
b536:
  %v538 = load i64, ptr %v535
  %v539 = icmp sge i64 %v538, %v436
  br i1 %v539, label %b537, label %b540
b540:
  %v541 = load <8 x double>, ptr %v531
  %v542 = load <8 x double>, ptr %v532
  %v543 = load <8 x double>, ptr %v533
  %v544 = load <8 x double>, ptr %v534
  %v545 = mul i64 %v538, -1
  %v546 = add i64 %v436, %v545
  %v547 = call i64 @llvm.smin.i64(i64 8, i64 %v546)
  %v548 = trunc i64 %v547 to i32
  %v549 = insertelement <1 x i32> poison, i32 %v548, i32 0
  %v550 = shufflevector <1 x i32> %v549, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v551 = icmp slt <8 x i32> %v244, %v550
  %v552 = mul i64 %v538, 8
  %v553 = getelementptr i8, ptr %v8, i64 %v552
  %v554 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v553, i32 1, <8 x i1> %v551, <8 x i64> zeroinitializer)
  %v555 = getelementptr i8, ptr %v4, i64 %v552
  %v556 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v555, i32 1, <8 x i1> %v551, <8 x double> zeroinitializer)
  store <8 x double> %v542, ptr %v531
  store <8 x double> %v543, ptr %v532
  store <8 x double> %v544, ptr %v533
  %v557 = icmp eq <8 x i64> %v554, %v201
  %v558 = fsub <8 x double> %v556, %v521
  %v559 = fmul <8 x double> %v558, %v558
  %v560 = select <8 x i1> %v557, <8 x double> %v559, <8 x double> splat (double 0x0000000000000000)
  %v561 = fadd <8 x double> %v541, %v560
  %v562 = select <8 x i1> %v551, <8 x double> %v561, <8 x double> %v541
  store <8 x double> %v562, ptr %v534
  %v563 = add nsw i64 %v538, 8
  store i64 %v563, ptr %v535
  br label %b536
b537:
  %v564 = load <8 x double>, ptr %v531
  %v565 = load <8 x double>, ptr %v532
  %v566 = load <8 x double>, ptr %v533
  %v567 = load <8 x double>, ptr %v534
  %v568 = fadd <8 x double> %v564, %v566
  %v569 = fadd <8 x double> %v565, %v567
  %v570 = fadd <8 x double> %v568, %v569
  %v571 = shufflevector <8 x double> %v570, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v572 = fadd <8 x double> %v570, %v571
  %v573 = shufflevector <8 x double> %v572, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v574 = fadd <8 x double> %v572, %v573
  %v575 = shufflevector <8 x double> %v574, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v576 = fadd <8 x double> %v574, %v575
  %v577 = extractelement <8 x double> %v576, i32 0
  br i1 1, label %b579, label %b580
b579:
  %v581 = mul i64 %v408, 8
  %v582 = ashr i64 %v408, 5
  %v583 = mul i64 %v582, -256
  %v584 = getelementptr i8, ptr %v403, i64 %v581
  %v585 = getelementptr i8, ptr %v584, i64 %v583
  %v586 = icmp slt i64 %v408, 32
  %v587 = load double, ptr %v585, align 1
  %v588 = select i1 %v586, double 0x0000000000000000, double %v587
  %v589 = fadd double %v588, %v577
  store double %v589, ptr %v585, align 1
  br label %b578
b590:
  br label %b580
b580:
  br label %b578
b578:
  store double %v577, ptr %v404
  %v591 = add nsw i64 %v408, 1
  store i64 %v591, ptr %v405
  br label %b406
b407:
  %v592 = load double, ptr %v404
  br i1 1, label %b595, label %b596
b595:
  store <8 x double> splat (double 0x0000000000000000), ptr %v597
  store <8 x double> splat (double 0x0000000000000000), ptr %v598
  store <8 x double> splat (double 0x0000000000000000), ptr %v599
  store <8 x double> splat (double 0x0000000000000000), ptr %v600
  store i64 0, ptr %v601
  br label %b602
b602:
  %v604 = load i64, ptr %v601
  %v605 = icmp sge i64 %v604, 2
  br i1 %v605, label %b603, label %b606
b606:
  %v607 = load <8 x double>, ptr %v597
  %v608 = load <8 x double>, ptr %v598
  %v609 = load <8 x double>, ptr %v599
  %v610 = load <8 x double>, ptr %v600
  %v611 = mul i64 %v604, -1
  %v612 = add i64 %v611, 2
  %v613 = call i64 @llvm.smin.i64(i64 %v612, i64 8)
  %v614 = trunc i64 %v613 to i32
  %v615 = insertelement <1 x i32> poison, i32 %v614, i32 0
  %v616 = shufflevector <1 x i32> %v615, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v617 = icmp slt <8 x i32> %v244, %v616
  store <8 x double> %v608, ptr %v597
  store <8 x double> %v609, ptr %v598
  store <8 x double> %v610, ptr %v599
  %v618 = mul i64 %v604, 8
  %v619 = getelementptr i8, ptr %v403, i64 %v618
  %v620 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v619, i32 1, <8 x i1> %v617, <8 x double> zeroinitializer)
  %v621 = fadd <8 x double> %v607, %v620
  %v622 = select <8 x i1> %v617, <8 x double> %v621, <8 x double> %v607
  store <8 x double> %v622, ptr %v600
  %v623 = add nsw i64 %v604, 8
  store i64 %v623, ptr %v601
  br label %b602
b603:
  %v624 = load <8 x double>, ptr %v597
  %v625 = load <8 x double>, ptr %v598
  %v626 = load <8 x double>, ptr %v599
  %v627 = load <8 x double>, ptr %v600
  %v628 = fadd <8 x double> %v624, %v626
  %v629 = fadd <8 x double> %v625, %v627
  %v630 = fadd <8 x double> %v628, %v629
  %v631 = shufflevector <8 x double> %v630, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v632 = fadd <8 x double> %v630, %v631
  %v633 = shufflevector <8 x double> %v632, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v634 = fadd <8 x double> %v632, %v633
  %v635 = shufflevector <8 x double> %v634, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v636 = fadd <8 x double> %v634, %v635
  %v637 = extractelement <8 x double> %v636, i32 0
  store double %v637, ptr %v594
  br label %b593
b638:
  br label %b596
b596:
  store double %v592, ptr %v594
  br label %b593
b593:
  %v639 = load double, ptr %v594
  %v640 = getelementptr i8, ptr %v16, i64 %v398
  %v641 = call i64 @llvm.smax.i64(i64 %v395, i64 0)
  %v642 = sitofp i64 %v641 to double
  %v643 = fdiv double %v639, %v642
  %v644 = call double @llvm.sqrt.f64(double %v643)
  store double %v644, ptr %v640, align 1
  %v645 = add nsw i64 %v24, 1
  store i64 %v645, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v646 = load i64, ptr %v0
  ret i64 %v646
b647:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
