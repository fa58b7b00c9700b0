declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.ctpop.i64(i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v48 = alloca i1
  %v54 = alloca <8 x double>
  %v55 = alloca <8 x double>
  %v56 = alloca <8 x double>
  %v57 = alloca <8 x double>
  %v58 = alloca i64
  %v132 = alloca i64
  store i64 0, ptr %v132
  %v144 = alloca [7 x i64], align 64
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
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v54
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v55
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v56
  store <8 x double> splat (double 0xFFF0000000000000), ptr %v57
  store i64 0, ptr %v58
  br label %b59
b59:
  %v61 = load i64, ptr %v58
  %v62 = icmp sge i64 %v61, 4000
  br i1 %v62, label %b60, label %b63
b63:
  %v64 = load <8 x double>, ptr %v54
  %v65 = load <8 x double>, ptr %v55
  %v66 = load <8 x double>, ptr %v56
  %v67 = load <8 x double>, ptr %v57
  %v68 = mul i64 %v61, 8
  %v69 = getelementptr i8, ptr %v21, i64 %v68
  %v70 = load <32 x double>, ptr %v69, align 1
  %v71 = shufflevector <32 x double> %v70, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v72 = fcmp une <8 x double> %v71, %v71
  %v73 = fcmp ogt <8 x double> %v71, %v64
  %v74 = select <8 x i1> %v73, <8 x double> %v71, <8 x double> %v64
  %v75 = select <8 x i1> %v72, <8 x double> %v71, <8 x double> %v74
  store <8 x double> %v75, ptr %v54
  %v76 = shufflevector <32 x double> %v70, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v77 = fcmp une <8 x double> %v76, %v76
  %v78 = fcmp ogt <8 x double> %v76, %v65
  %v79 = select <8 x i1> %v78, <8 x double> %v76, <8 x double> %v65
  %v80 = select <8 x i1> %v77, <8 x double> %v76, <8 x double> %v79
  store <8 x double> %v80, ptr %v55
  %v81 = shufflevector <32 x double> %v70, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v82 = fcmp une <8 x double> %v81, %v81
  %v83 = fcmp ogt <8 x double> %v81, %v66
  %v84 = select <8 x i1> %v83, <8 x double> %v81, <8 x double> %v66
  %v85 = select <8 x i1> %v82, <8 x double> %v81, <8 x double> %v84
  store <8 x double> %v85, ptr %v56
  %v86 = shufflevector <32 x double> %v70, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v87 = fcmp une <8 x double> %v86, %v86
  %v88 = fcmp ogt <8 x double> %v86, %v67
  %v89 = select <8 x i1> %v88, <8 x double> %v86, <8 x double> %v67
  %v90 = select <8 x i1> %v87, <8 x double> %v86, <8 x double> %v89
  store <8 x double> %v90, ptr %v57
  %v91 = add nsw i64 %v61, 32
  store i64 %v91, ptr %v58
  br label %b59
b60:
  %v92 = load <8 x double>, ptr %v54
  %v93 = load <8 x double>, ptr %v55
  %v94 = load <8 x double>, ptr %v56
  %v95 = load <8 x double>, ptr %v57
  %v96 = fcmp une <8 x double> %v95, %v95
  %v97 = fcmp ogt <8 x double> %v95, %v93
  %v98 = select <8 x i1> %v97, <8 x double> %v95, <8 x double> %v93
  %v99 = select <8 x i1> %v96, <8 x double> %v95, <8 x double> %v98
  %v100 = fcmp une <8 x double> %v99, %v99
  %v101 = fcmp une <8 x double> %v94, %v94
  %v102 = fcmp ogt <8 x double> %v94, %v92
  %v103 = select <8 x i1> %v102, <8 x double> %v94, <8 x double> %v92
  %v104 = select <8 x i1> %v101, <8 x double> %v94, <8 x double> %v103
  %v105 = fcmp ogt <8 x double> %v99, %v104
  %v106 = select <8 x i1> %v105, <8 x double> %v99, <8 x double> %v104
  %v107 = select <8 x i1> %v100, <8 x double> %v99, <8 x double> %v106
  %v108 = shufflevector <8 x double> %v107, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v109 = fcmp une <8 x double> %v108, %v108
  %v110 = fcmp ogt <8 x double> %v108, %v107
  %v111 = select <8 x i1> %v110, <8 x double> %v108, <8 x double> %v107
  %v112 = select <8 x i1> %v109, <8 x double> %v108, <8 x double> %v111
  %v113 = shufflevector <8 x double> %v112, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v114 = fcmp une <8 x double> %v113, %v113
  %v115 = fcmp ogt <8 x double> %v113, %v112
  %v116 = select <8 x i1> %v115, <8 x double> %v113, <8 x double> %v112
  %v117 = select <8 x i1> %v114, <8 x double> %v113, <8 x double> %v116
  %v118 = shufflevector <8 x double> %v117, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v119 = fcmp une <8 x double> %v118, %v118
  %v120 = fcmp ogt <8 x double> %v118, %v117
  %v121 = select <8 x i1> %v120, <8 x double> %v118, <8 x double> %v117
  %v122 = select <8 x i1> %v119, <8 x double> %v118, <8 x double> %v121
  %v123 = extractelement <8 x double> %v122, i32 0
  %v124 = fdiv double %v123, 0x4034000000000000
  %v125 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 20)
  %v126 = extractvalue {i64, i1} %v125, 0
  %v127 = extractvalue {i64, i1} %v125, 1
  %v128 = xor i1 %v127, -1
  %v129 = icmp sge i64 20, 0
  %v130 = and i1 %v128, %v129
  %v131 = and i1 true, %v130
  %v133 = select i1 %v131, i64 %v126, i64 -1
  %v134 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v132, i64 %v133, ptr null)
  %v135 = icmp eq i64 %v134, 0
  br i1 %v135, label %b136, label %b137, !prof !0
b136:
  %v138 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v138, label %b139, label %b140
b139:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b140
b140:
  store i64 -3, ptr %v0
  br label %b2
b141:
  br label %b137
b137:
  %v142 = inttoptr i64 %v134 to ptr
  %v143 = getelementptr i8, ptr %v142, i64 64
  store ptr %v6, ptr %v144
  %v145 = getelementptr i8, ptr %v144, i64 8
  store i64 %v8, ptr %v145
  %v146 = getelementptr i8, ptr %v144, i64 16
  store ptr %v21, ptr %v146
  %v147 = getelementptr i8, ptr %v144, i64 24
  store i64 %v23, ptr %v147
  %v148 = getelementptr i8, ptr %v144, i64 32
  store ptr %v143, ptr %v148
  %v149 = getelementptr i8, ptr %v144, i64 40
  store i64 %v134, ptr %v149
  %v150 = getelementptr i8, ptr %v144, i64 48
  store double %v124, ptr %v150
  %v151 = ptrtoint ptr %v144 to i64
  %v152 = icmp sgt i64 20, 0
  br i1 %v152, label %b153, label %b154
b153:
  %v155 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line11 to i64), i64 %v151, i64 %a0, i64 20, i64 71780, i64 1)
  %v156 = icmp ne i64 %v155, 0
  br i1 %v156, label %b157, label %b158, !prof !0
b157:
  store i64 %v155, ptr %v0
  br label %b2
b159:
  br label %b158
b158:
  br label %b154
b154:
  call void @thalweg_retain(i64 %v134)
  %v160 = getelementptr i8, ptr %v3, i64 144
  store i64 %v134, ptr %v160
  %v161 = getelementptr i8, ptr %v3, i64 152
  store ptr %v143, ptr %v161
  %v162 = getelementptr i8, ptr %v3, i64 160
  store i64 20, ptr %v162
  %v163 = getelementptr i8, ptr %v3, i64 168
  store i64 8, ptr %v163
  store i64 0, ptr %v0
  br label %b2
b164:
  br label %b2
b2:
  %v165 = load i64, ptr %v132
  %v166 = icmp ne i64 %v165, 0
  br i1 %v166, label %b167, label %b168
b167:
  call void @thalweg_release(i64 %v165)
  br label %b168
b168:
  %v169 = load i64, ptr %v0
  ret i64 %v169
b170:
  unreachable
}
define internal i64 @task1_line11(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v51 = alloca [256 x i8], align 64
  %v52 = alloca i64
  %v53 = alloca double
  %v54 = alloca i64
  %v110 = alloca i64
  %v111 = alloca <8 x double>
  %v112 = alloca <8 x double>
  %v113 = alloca <8 x double>
  %v114 = alloca <8 x double>
  %v116 = alloca i64
  %v158 = alloca i64
  %v159 = alloca <8 x double>
  %v160 = alloca <8 x double>
  %v161 = alloca <8 x double>
  %v162 = alloca <8 x double>
  %v165 = alloca i64
  %v198 = alloca i64
  %v199 = alloca <8 x double>
  %v200 = alloca <8 x double>
  %v201 = alloca <8 x double>
  %v202 = alloca <8 x double>
  %v203 = alloca i64
  %v272 = alloca i64
  %v273 = alloca double
  %v276 = alloca <8 x double>
  %v277 = alloca <8 x double>
  %v278 = alloca <8 x double>
  %v279 = alloca <8 x double>
  %v280 = alloca i64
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
  %v16 = load double, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v214 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  %v26 = load i64, ptr %v1
  %v27 = sub i64 %v26, 24
  store i64 %v27, ptr %v1
  %v28 = load i64, ptr %v1
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  store i64 524288, ptr %v1
  %v32 = call i64 @thalweg_poll(i64 %a1)
  %v33 = icmp slt i64 %v32, 0
  br i1 %v33, label %b34, label %b35
b34:
  %v36 = inttoptr i64 %a1 to ptr
  %v37 = load atomic i64, ptr %v36 seq_cst, align 8
  %v38 = icmp slt i64 %v37, 0
  %v39 = getelementptr i8, ptr %v36, i64 64
  %v40 = load atomic i64, ptr %v39 seq_cst, align 8
  %v41 = icmp sle i64 %v40, %v25
  %v42 = and i1 %v38, %v41
  br i1 %v42, label %b43, label %b44
b43:
  store i64 %v32, ptr %v0
  br label %b2
b45:
  br label %b44
b44:
  br label %b35
b35:
  br label %b31
b31:
  %v46 = sitofp i64 %v22 to double
  %v47 = fmul double %v46, %v16
  %v48 = add i64 %v22, 1
  %v49 = sitofp i64 %v48 to double
  %v50 = fmul double %v49, %v16
  store i64 0, ptr %v52
  store double 0x0000000000000000, ptr %v53
  store i64 0, ptr %v54
  %v132 = insertelement <1 x double> poison, double %v47, i32 0
  %v133 = shufflevector <1 x double> %v132, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v135 = insertelement <1 x double> poison, double %v50, i32 0
  %v136 = shufflevector <1 x double> %v135, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v181 = shufflevector <1 x double> %v132, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v183 = shufflevector <1 x double> %v135, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b55
b55:
  %v57 = load i64, ptr %v54
  %v58 = icmp sge i64 %v57, 2
  br i1 %v58, label %b56, label %b59
b59:
  %v60 = load i64, ptr %v52
  %v61 = load double, ptr %v53
  %v62 = load i64, ptr %v1
  %v63 = sub i64 %v62, 79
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
  %v77 = icmp sle i64 %v76, %v25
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
  %v83 = mul i64 %v57, -1856
  %v84 = mul i64 %v57, 2048
  %v85 = add i64 %v84, 2048
  %v86 = call i64 @llvm.smin.i64(i64 %v85, i64 4000)
  %v87 = ashr i64 %v86, 5
  %v88 = mul i64 %v87, 29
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
  %v105 = icmp sle i64 %v104, %v25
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
  %v115 = mul i64 %v87, 32
  store i64 %v84, ptr %v116
  br label %b117
b117:
  %v119 = load i64, ptr %v116
  %v120 = icmp sge i64 %v119, %v115
  br i1 %v120, label %b118, label %b121
b121:
  %v122 = load i64, ptr %v110
  %v123 = load <8 x double>, ptr %v111
  %v124 = load <8 x double>, ptr %v112
  %v125 = load <8 x double>, ptr %v113
  %v126 = load <8 x double>, ptr %v114
  %v127 = mul i64 %v119, 8
  %v128 = getelementptr i8, ptr %v8, i64 %v127
  %v129 = load <32 x double>, ptr %v128, align 1
  %v130 = getelementptr i8, ptr %v4, i64 %v127
  %v131 = load <32 x double>, ptr %v130, align 1
  %v134 = fcmp oge <32 x double> %v129, %v133
  %v137 = fcmp olt <32 x double> %v129, %v136
  %v138 = and <32 x i1> %v134, %v137
  %v139 = bitcast <32 x i1> %v138 to i32
  %v140 = zext i32 %v139 to i64
  %v141 = call i64 @llvm.ctpop.i64(i64 %v140)
  %v142 = add i64 %v122, %v141
  store i64 %v142, ptr %v110
  %v143 = select <32 x i1> %v138, <32 x double> %v131, <32 x double> splat (double 0x0000000000000000)
  %v144 = shufflevector <32 x double> %v143, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v145 = fadd <8 x double> %v123, %v144
  store <8 x double> %v145, ptr %v111
  %v146 = shufflevector <32 x double> %v143, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v147 = fadd <8 x double> %v124, %v146
  store <8 x double> %v147, ptr %v112
  %v148 = shufflevector <32 x double> %v143, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v149 = fadd <8 x double> %v125, %v148
  store <8 x double> %v149, ptr %v113
  %v150 = shufflevector <32 x double> %v143, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v151 = fadd <8 x double> %v126, %v150
  store <8 x double> %v151, ptr %v114
  %v152 = add nsw i64 %v119, 32
  store i64 %v152, ptr %v116
  br label %b117
b118:
  %v153 = load i64, ptr %v110
  %v154 = load <8 x double>, ptr %v111
  %v155 = load <8 x double>, ptr %v112
  %v156 = load <8 x double>, ptr %v113
  %v157 = load <8 x double>, ptr %v114
  store i64 %v153, ptr %v158
  store <8 x double> %v154, ptr %v159
  store <8 x double> %v155, ptr %v160
  store <8 x double> %v156, ptr %v161
  store <8 x double> %v157, ptr %v162
  %v163 = ashr i64 %v86, 3
  %v164 = mul i64 %v163, 8
  store i64 %v115, ptr %v165
  br label %b166
b166:
  %v168 = load i64, ptr %v165
  %v169 = icmp sge i64 %v168, %v164
  br i1 %v169, label %b167, label %b170
b170:
  %v171 = load i64, ptr %v158
  %v172 = load <8 x double>, ptr %v159
  %v173 = load <8 x double>, ptr %v160
  %v174 = load <8 x double>, ptr %v161
  %v175 = load <8 x double>, ptr %v162
  %v176 = mul i64 %v168, 8
  %v177 = getelementptr i8, ptr %v8, i64 %v176
  %v178 = load <8 x double>, ptr %v177, align 1
  %v179 = getelementptr i8, ptr %v4, i64 %v176
  %v180 = load <8 x double>, ptr %v179, align 1
  %v182 = fcmp oge <8 x double> %v178, %v181
  %v184 = fcmp olt <8 x double> %v178, %v183
  %v185 = and <8 x i1> %v182, %v184
  %v186 = bitcast <8 x i1> %v185 to i8
  %v187 = zext i8 %v186 to i64
  %v188 = call i64 @llvm.ctpop.i64(i64 %v187)
  %v189 = add i64 %v171, %v188
  store i64 %v189, ptr %v158
  store <8 x double> %v173, ptr %v159
  store <8 x double> %v174, ptr %v160
  store <8 x double> %v175, ptr %v161
  %v190 = select <8 x i1> %v185, <8 x double> %v180, <8 x double> splat (double 0x0000000000000000)
  %v191 = fadd <8 x double> %v172, %v190
  store <8 x double> %v191, ptr %v162
  %v192 = add nsw i64 %v168, 8
  store i64 %v192, ptr %v165
  br label %b166
b167:
  %v193 = load i64, ptr %v158
  %v194 = load <8 x double>, ptr %v159
  %v195 = load <8 x double>, ptr %v160
  %v196 = load <8 x double>, ptr %v161
  %v197 = load <8 x double>, ptr %v162
  store i64 %v193, ptr %v198
  store <8 x double> %v194, ptr %v199
  store <8 x double> %v195, ptr %v200
  store <8 x double> %v196, ptr %v201
  store <8 x double> %v197, ptr %v202
  store i64 %v164, ptr %v203
  br label %b204
b204:
  %v206 = load i64, ptr %v203
  %v207 = icmp sge i64 %v206, %v86
  br i1 %v207, label %b205, label %b208
b208:
  %v209 = load i64, ptr %v198
  %v210 = load <8 x double>, ptr %v199
  %v211 = load <8 x double>, ptr %v200
  %v212 = load <8 x double>, ptr %v201
  %v213 = load <8 x double>, ptr %v202
  %v215 = mul i64 %v206, -1
  %v216 = add i64 %v86, %v215
  %v217 = call i64 @llvm.smin.i64(i64 8, i64 %v216)
  %v218 = trunc i64 %v217 to i32
  %v219 = insertelement <1 x i32> poison, i32 %v218, i32 0
  %v220 = shufflevector <1 x i32> %v219, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v221 = icmp slt <8 x i32> %v214, %v220
  %v222 = mul i64 %v206, 8
  %v223 = getelementptr i8, ptr %v8, i64 %v222
  %v224 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v223, i32 1, <8 x i1> %v221, <8 x double> zeroinitializer)
  %v225 = getelementptr i8, ptr %v4, i64 %v222
  %v226 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v225, i32 1, <8 x i1> %v221, <8 x double> zeroinitializer)
  %v227 = fcmp oge <8 x double> %v224, %v181
  %v228 = fcmp olt <8 x double> %v224, %v183
  %v229 = and <8 x i1> %v227, %v228
  %v230 = and <8 x i1> %v229, %v221
  %v231 = bitcast <8 x i1> %v230 to i8
  %v232 = zext i8 %v231 to i64
  %v233 = call i64 @llvm.ctpop.i64(i64 %v232)
  %v234 = add i64 %v209, %v233
  store i64 %v234, ptr %v198
  store <8 x double> %v211, ptr %v199
  store <8 x double> %v212, ptr %v200
  store <8 x double> %v213, ptr %v201
  %v235 = select <8 x i1> %v229, <8 x double> %v226, <8 x double> splat (double 0x0000000000000000)
  %v236 = fadd <8 x double> %v210, %v235
  %v237 = select <8 x i1> %v221, <8 x double> %v236, <8 x double> %v210
  store <8 x double> %v237, ptr %v202
  %v238 = add nsw i64 %v206, 8
  store i64 %v238, ptr %v203
  br label %b204
b205:
  %v239 = load i64, ptr %v198
  %v240 = load <8 x double>, ptr %v199
  %v241 = load <8 x double>, ptr %v200
  %v242 = load <8 x double>, ptr %v201
  %v243 = load <8 x double>, ptr %v202
  %v244 = fadd <8 x double> %v240, %v242
  %v245 = fadd <8 x double> %v241, %v243
  %v246 = fadd <8 x double> %v244, %v245
  %v247 = shufflevector <8 x double> %v246, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v248 = fadd <8 x double> %v246, %v247
  %v249 = shufflevector <8 x double> %v248, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v250 = fadd <8 x double> %v248, %v249
  %v251 = shufflevector <8 x double> %v250, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v252 = fadd <8 x double> %v250, %v251
  %v253 = extractelement <8 x double> %v252, i32 0
  br i1 1, label %b255, label %b256
b255:
  %v257 = mul i64 %v57, 8
  %v258 = ashr i64 %v57, 5
  %v259 = mul i64 %v258, -256
  %v260 = getelementptr i8, ptr %v51, i64 %v257
  %v261 = getelementptr i8, ptr %v260, i64 %v259
  %v262 = icmp slt i64 %v57, 32
  %v263 = load double, ptr %v261, align 1
  %v264 = select i1 %v262, double 0x0000000000000000, double %v263
  %v265 = fadd double %v264, %v253
  store double %v265, ptr %v261, align 1
  br label %b254
b266:
  br label %b256
b256:
  br label %b254
b254:
  %v267 = add i64 %v60, %v239
  store i64 %v267, ptr %v52
  store double %v253, ptr %v53
  %v268 = add nsw i64 %v57, 1
  store i64 %v268, ptr %v54
  br label %b55
b56:
  %v269 = load i64, ptr %v52
  %v270 = load double, ptr %v53
  br i1 1, label %b274, label %b275
b274:
  store <8 x double> splat (double 0x0000000000000000), ptr %v276
  store <8 x double> splat (double 0x0000000000000000), ptr %v277
  store <8 x double> splat (double 0x0000000000000000), ptr %v278
  store <8 x double> splat (double 0x0000000000000000), ptr %v279
  store i64 0, ptr %v280
  br label %b281
b281:
  %v283 = load i64, ptr %v280
  %v284 = icmp sge i64 %v283, 2
  br i1 %v284, label %b282, label %b285
b285:
  %v286 = load <8 x double>, ptr %v276
  %v287 = load <8 x double>, ptr %v277
  %v288 = load <8 x double>, ptr %v278
  %v289 = load <8 x double>, ptr %v279
  %v290 = mul i64 %v283, -1
  %v291 = add i64 %v290, 2
  %v292 = call i64 @llvm.smin.i64(i64 %v291, i64 8)
  %v293 = trunc i64 %v292 to i32
  %v294 = insertelement <1 x i32> poison, i32 %v293, i32 0
  %v295 = shufflevector <1 x i32> %v294, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v296 = icmp slt <8 x i32> %v214, %v295
  store <8 x double> %v287, ptr %v276
  store <8 x double> %v288, ptr %v277
  store <8 x double> %v289, ptr %v278
  %v297 = mul i64 %v283, 8
  %v298 = getelementptr i8, ptr %v51, i64 %v297
  %v299 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v298, i32 1, <8 x i1> %v296, <8 x double> zeroinitializer)
  %v300 = fadd <8 x double> %v286, %v299
  %v301 = select <8 x i1> %v296, <8 x double> %v300, <8 x double> %v286
  store <8 x double> %v301, ptr %v279
  %v302 = add nsw i64 %v283, 8
  store i64 %v302, ptr %v280
  br label %b281
b282:
  %v303 = load <8 x double>, ptr %v276
  %v304 = load <8 x double>, ptr %v277
  %v305 = load <8 x double>, ptr %v278
  %v306 = load <8 x double>, ptr %v279
  %v307 = fadd <8 x double> %v303, %v305
  %v308 = fadd <8 x double> %v304, %v306
  %v309 = fadd <8 x double> %v307, %v308
  %v310 = shufflevector <8 x double> %v309, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v311 = fadd <8 x double> %v309, %v310
  %v312 = shufflevector <8 x double> %v311, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v313 = fadd <8 x double> %v311, %v312
  %v314 = shufflevector <8 x double> %v313, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v315 = fadd <8 x double> %v313, %v314
  %v316 = extractelement <8 x double> %v315, i32 0
  store i64 %v269, ptr %v272
  store double %v316, ptr %v273
  br label %b271
b317:
  br label %b275
b275:
  store i64 %v269, ptr %v272
  store double %v270, ptr %v273
  br label %b271
b271:
  %v318 = load i64, ptr %v272
  %v319 = load double, ptr %v273
  %v320 = mul i64 %v22, 8
  %v321 = getelementptr i8, ptr %v12, i64 %v320
  %v322 = sitofp i64 %v318 to double
  %v323 = fdiv double %v319, %v322
  store double %v323, ptr %v321, align 1
  %v324 = add nsw i64 %v22, 1
  store i64 %v324, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v325 = load i64, ptr %v0
  ret i64 %v325
b326:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
